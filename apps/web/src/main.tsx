import '@fontsource-variable/roboto-slab/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { QUERIES } from './api/queries.ts';
import { markSteps } from './ui/way-back.ts';

markSteps();

// In a browser that is too old, check-browser.js has put a sentence in its place.
const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={QUERIES}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  );
