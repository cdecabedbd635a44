// The same closed loop for both servers: `width` matches at once, and a move is done when every seat has it.
// node load.js '{"server": "ludolog", "port": 8000, "pid": 1, "width": 50, "matches": 100}' prints its figures as JSON.

const { readFileSync } = require("node:fs");
const { Agent, request } = require("node:http");
const { json } = require("node:stream/consumers");
const { setTimeout: sleep } = require("node:timers/promises");

const GIVE_UP_MS = 300_000;
const OPENED_AT_ONCE = 8;
const TICK_MS = 10;

const { server, port, pid, width, matches, mostMoves = Infinity, pauseMs = 0, ...setting } = JSON.parse(process.argv[2]);
const open = require(`./${server}-match.js`);
const url = `http://127.0.0.1:${port}`;
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** On connections that are kept alive. `fetch` would take more of the machine than the server does. */
function post(path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    const sent = request(url + path, { method: "POST", headers, agent }, (answer) => resolve(json(answer)));
    sent.on("error", reject).end(JSON.stringify(body));
  });
}

function serverCpuMs() {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

const serverMegabytes = () => (Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) * 1024) / 1e6;

/** Runs `work` on each item, so many at a time. */
function pooled(items, atOnce, work) {
  const waiting = [...items];
  return Promise.all(
    Array.from({ length: atOnce }, async () => {
      while (waiting.length) await work(waiting.pop());
    }),
  );
}

async function main() {
  setTimeout(() => process.exit(1), GIVE_UP_MS).unref();
  const opened = [];
  await pooled(Array(matches), OPENED_AT_ONCE, async () => opened.push(await open({ url, post, ...setting })));

  // The clock stops when a match ends and none is left to take its place, so exactly `width` are at play throughout.
  const [times, waiting] = [[], [...opened]];
  const [cpu, began] = [serverCpuMs(), performance.now()];
  let end;
  await pooled(opened, width, async (match) => {
    waiting.pop();
    for (let made = 0; !end && made < mostMoves && !match.isOver(); made++) {
      const sent = performance.now();
      await match.move();
      if (!end) times.push(performance.now() - sent);
      if (pauseMs) await sleep(2 * pauseMs * Math.random());
    }
    if (!waiting.length) {
      end ??= { seconds: (performance.now() - began) / 1000, cpuMs: serverCpuMs() - cpu };
    }
  });
  times.sort((a, b) => a - b);
  const percentile = (share) => times[Math.floor(times.length * share)];
  const [seconds, cpuMs] = [end.seconds, end.cpuMs / times.length];
  console.log(JSON.stringify([times.length / seconds, percentile(0.5), percentile(0.99), cpuMs, serverMegabytes()]));
  await pooled(opened, OPENED_AT_ONCE, (match) => match.close());
  process.exit(0);
}

main();
