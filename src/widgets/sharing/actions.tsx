import type { Maze } from '../../core/maze';
import { PLAYGROUND_WORDS } from '../../i18n/areas/playground';
import type { MazeStore } from '../../state/maze-store';
import { stateOf } from '../island/figure';
import { pageLanguage } from '../island/language';
import { Importer } from '../importing/Importer';
import { playgroundAddress } from './addresses';
import { showDialog } from './dialog';
import { ShareLink } from './ShareLink';

export const ACTIONS = {
  share(figure) {
    const { maze, setup, texts = {} } = stateOf(figure);
    showDialog(
      pageLanguage(PLAYGROUND_WORDS).playground.link.title,
      <ShareLink
        link={{ figure, maze: maze as Maze, setup }}
        hasCode={Object.keys(texts).length > 0}
      />,
    );
  },

  paste(figure, pasted) {
    const store = stateOf(figure).store as MazeStore;
    showDialog(
      pageLanguage().sharing.paste,
      <Importer store={store} first={pasted} elsewhere={playgroundAddress} />,
    );
  },

  playground(figure) {
    const { maze, setup } = stateOf(figure);
    location.assign(playgroundAddress(maze as Maze, setup));
  },
} satisfies Record<string, (figure: string, pasted?: string | File) => void>;
