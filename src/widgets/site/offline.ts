import { renewDownloads } from '../../programs/runtime-files';
import { offerReload } from './safekeeping';

/** In milliseconds. Chromium leaves a new worker waiting if a fetch lands as it takes over. */
const SETTLING_TIME = 2000;

/** Installs the service worker, and offers a reload when a later deployment takes over. */
export function keepOffline(): void {
  const { serviceWorker } = navigator;
  // Browsers allow one only over HTTPS or on localhost.
  if (!serviceWorker || import.meta.env.DEV) return;
  if (serviceWorker.controller)
    serviceWorker.addEventListener('controllerchange', () => offerReload('updated'), {
      once: true,
    });
  // It fails when the host cannot be reached, and then the one already installed carries on.
  serviceWorker
    .register(`${import.meta.env.BASE_URL}sw.js`)
    .then(async (registration) => {
      await new Promise((resolve) => setTimeout(resolve, SETTLING_TIME));
      await registration.update();
      await renewDownloads();
    })
    .catch(() => {});
}
