import { installDebianPackages } from '../../test/debian.ts';
import { installChromiumIfMissing } from './chromium.ts';
import { missingPackages, OTHER_BROWSERS } from './other-browsers.ts';

export default function installBrowsers(): void {
  installChromiumIfMissing();
  const missing = Object.values(OTHER_BROWSERS).flatMap(missingPackages);
  try {
    if (missing.length > 0) installDebianPackages(...missing);
  } catch (error) {
    if (process.env.CI) throw error;
    console.error(`${(error as Error).message}. Tests that need them will be skipped.`);
  }
}
