// Bundled on its own by scripts/finish-site.mjs, which also fills in the list of files.
import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { addPlugins, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: { __WB_MANIFEST: string[]; skipWaiting(): Promise<void> };

/** Every host serves these. Some refuse other types, and the lessons work without those. */
const ESSENTIAL = /\.(html|js|css)$/;

setCacheNameDetails({ prefix: 'maze-notebook' });
addPlugins([
  {
    handlerDidError: async ({ event, request }) =>
      event.type === 'install' && !ESSENTIAL.test(new URL(request.url).pathname)
        ? new Response()
        : undefined,
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

/** With no network, does what a host would: adds a missing slash, or says that there is no page. */
async function asHost(url: URL): Promise<Response> {
  if (await matchPrecache(`${url.pathname}/index.html`))
    return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  const page = await matchPrecache('404.html');
  return new Response(page?.body, { status: 404, headers: page?.headers });
}

registerRoute(new NavigationRoute(({ request, url }) => fetch(request).catch(() => asHost(url))));

self.skipWaiting();
clientsClaim();
