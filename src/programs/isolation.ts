/**
 * The browser contains the reader's code, in two ways. The frame's origin is opaque, so it has none
 * of the site's storage or caches. Its policy, which its worker inherits, allows no address at all.
 */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** The worker's first lines. They run a bundle, and give its default export the port. */
const LOADER = `onmessage = ({ data, ports }) => {
  onmessage = null;
  Function(data + ';return bundle')()(ports[0]);
}`;

/** The frame only starts the worker. The reader's code never runs in it, and so cannot navigate it. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports, source }) => {
  if (source !== parent) return;
  self.worker = new Worker("data:text/javascript,${encodeURIComponent(LOADER)}", { type: 'module' });
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(data, ports);
}</script>`;

export interface Isolated {
  port: MessagePort;
  end(): void;
}

/** Starts a script in a worker that can reach nothing but the other end of `port`. */
export function isolate(script: string): Isolated {
  const { port1: port, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.srcdoc = FRAME;
  frame.onload = () => frame.contentWindow?.postMessage(script, '*', [port2]);
  document.body.append(frame);
  return {
    port,
    end() {
      port.close();
      frame.remove();
    },
  };
}
