/** The oldest browsers that the notebook supports. Script and CSS are lowered for them. */
export const TARGETS = ['chrome110', 'edge110', 'firefox115', 'safari16.4', 'ios16.4'];
