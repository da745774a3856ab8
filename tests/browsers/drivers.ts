import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import which from 'which';

/** Each gives a WebDriver session whose downloads go to `folder`, and the way to end it. */
export const BROWSERS = {
  Firefox: (folder) => gecko(process.env.FIREFOX ?? which.sync('firefox-esr'), folder),
  ...(process.env.OLDEST_FIREFOX && {
    'the oldest Firefox': (folder) => gecko(process.env.OLDEST_FIREFOX, folder),
  }),
  WebKit: webKit,
};

async function gecko(binary, folder) {
  const options = new firefox.Options()
    .setBinary(binary)
    .addArguments('-headless')
    .setPreference('browser.download.folderList', 2)
    .setPreference('browser.download.dir', folder)
    .setPreference('browser.download.alwaysOpenPanel', false);
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options)
    .setFirefoxService(
      new firefox.ServiceBuilder(process.env.GECKODRIVER ?? which.sync('geckodriver')),
    )
    .build();
  return { driver, end: () => driver.quit() };
}

async function webKit(folder) {
  const port = await findFreePort();
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HOME: folder },
    },
  );
  await once(server, 'spawn');
  const stop = () => process.kill(-server.pid);
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 30_000);
    const [binary] = globSync('/usr/{lib/*,libexec}/webkit2gtk-*/MiniBrowser');
    const driver = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      })
      .build();
    return { driver, end: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
