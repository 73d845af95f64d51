import { Bot } from './bot/bot.ts';
import { LineSplitter } from './bot/requests.ts';

const { stdin, stdout } = process;
const bot = new Bot();
const lines = new LineSplitter();

function receive(text: string): void {
  for (const line of lines.push(text)) {
    const reply = bot.reply(line);
    // Replies must not pile up in memory while the caller is slow to read them.
    if (reply && !stdout.write(`${JSON.stringify(reply)}\n`)) stdin.pause();
  }
}

stdout.on('drain', () => stdin.resume());
stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A caller that has stopped reading wants nothing more.
  if (error.code === 'EPIPE') process.exit(0);
  throw error;
});
stdin.setEncoding('utf8');
stdin.on('data', receive);
stdin.on('end', () => receive('\n'));
