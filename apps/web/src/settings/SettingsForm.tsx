import type { ReactNode } from 'react';
import { Choice, type Option } from '../ui/Choice.tsx';
import { changeSettings, useSettings } from './settings.ts';
import './SettingsForm.css';

const TEMPOS: readonly Option<number>[] = [
  { value: 1200, label: 'Slow' },
  { value: 700, label: 'Steady' },
  { value: 350, label: 'Brisk' },
  { value: 0, label: 'Instant' },
];

const TRICK_PAUSES: readonly Option<number>[] = [
  { value: 700, label: '0.7 s' },
  { value: 1500, label: '1.5 s' },
  { value: 3000, label: '3 s' },
  { value: -1, label: 'Until I tap' },
];

const COLOURS: readonly Option<number>[] = [
  { value: 2, label: 'Red and black' },
  { value: 4, label: 'Four colours' },
];

const CLICKS: readonly Option<boolean>[] = [
  { value: false, label: 'Play at once' },
  { value: true, label: 'Raise the card first' },
];

export function SettingsForm(): ReactNode {
  const settings = useSettings();
  return (
    <div className="settings">
      <Choice
        legend="The robots’ tempo"
        options={TEMPOS}
        value={settings.tempo}
        onChange={(tempo) => changeSettings({ tempo })}
      />
      <Choice
        legend="A finished trick stays"
        options={TRICK_PAUSES}
        value={settings.trickPause}
        onChange={(trickPause) => changeSettings({ trickPause })}
      />
      <Choice
        legend="Suits"
        options={COLOURS}
        value={settings.colours}
        onChange={(colours) => changeSettings({ colours })}
      />
      <Choice
        legend="With a mouse or the keys"
        options={CLICKS}
        value={settings.raiseFirst}
        onChange={(raiseFirst) => changeSettings({ raiseFirst })}
      />
    </div>
  );
}
