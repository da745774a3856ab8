// Writes a tiny package under NumPy's name, for a build that is to have a wheel to load.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const FILES = {
  'numpy/__init__.py': '__version__ = "stand-in"',
  'numpy-0.0.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: numpy\nVersion: 0.0.0\n',
  'numpy-0.0.0.dist-info/RECORD': '',
};
const ZIP = `import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as wheel:
    for name, text in json.loads(sys.argv[2]).items(): wheel.writestr(name, text)`;

const folder = process.env.WHEELS;
mkdirSync(folder, { recursive: true });
execFileSync('python3', [
  '-c',
  ZIP,
  `${folder}/numpy-0.0.0-py3-none-any.whl`,
  JSON.stringify(FILES),
]);
