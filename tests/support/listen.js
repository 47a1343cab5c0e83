// Renders scores with the site's own synthesiser, and measures them as a listener would hear them.
// biome-ignore-all lint/correctness/noUnusedVariables: tests/browser/test_music.py calls these
const RATE = 32_000;
const synth = new Worker(synthAddress, { type: "module" });

/** Both channels, as the player mixes them at this level. */
async function render(score, loop) {
  const { port1, port2: reply } = new MessageChannel();
  synth.postMessage({ score, loop, reply }, [reply]);
  const stems = [];
  const gain = await new Promise((done) => {
    port1.onmessage = ({ data }) => ("gain" in data ? done(data.gain) : stems.push(data));
  });
  return (level) =>
    ["left", "right"].map((side) => {
      const sum = new Float32Array(stems[0].left.length);
      for (const stem of stems.filter(({ enters }) => enters <= level)) {
        const samples = stem[side];
        for (let n = 0; n < sum.length; n++) sum[n] += samples[n] * gain;
      }
      return sum;
    });
}

const meanSquare = (samples) => samples.reduce((sum, x) => sum + x * x, 0) / samples.length;
const highest = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** In LUFS, ungated, through filters near ITU-R BS.1770's. A phone plays little below 300 Hz. */
async function loudness(channels, lowest) {
  const { length } = channels[0];
  const context = new OfflineAudioContext(2, length, RATE);
  const buffer = context.createBuffer(2, length, RATE);
  for (const [n, samples] of channels.entries()) buffer.copyToChannel(samples, n);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "highshelf", frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: lowest, Q: -6 }))
    .connect(context.destination);
  source.start();
  const heard = await context.startRendering();
  const power = meanSquare(heard.getChannelData(0)) + meanSquare(heard.getChannelData(1));
  return -0.691 + 10 * Math.log10(power);
}

async function measure(score, loop) {
  const at = await render(score, loop);
  const length = Math.round(score.length * score.pulse * RATE);
  const [calm, full] = [at(0), at(1)];
  const written = (channels) => channels.map((samples) => samples.subarray(0, length));
  const [left] = full;
  const bend = (n) => Math.abs(left.at(n - 2) - 2 * left.at(n - 1) + left[n]);
  let sharpest = 0;
  for (let n = 2; n < left.length; n++) sharpest = Math.max(sharpest, bend(n));
  return {
    calm: await loudness(written(calm), 38),
    full: await loudness(written(full), 38),
    phone: await loudness(written(full), 300),
    peak: Math.max(...calm.map(highest), ...full.map(highest)),
    click: Math.max(bend(0), bend(1)) / sharpest,
    tail: Math.sqrt(meanSquare(left.subarray(-RATE / 4)) / meanSquare(left)),
  };
}

/** How far the loop's start is from the second time through a score written out twice. */
async function seamError(score) {
  const [loop] = (await render(score, true))(1);
  const [twice] = (await render({ ...score, length: 2 * score.length }, false))(1);
  const again = twice.subarray(loop.length, 2 * loop.length);
  const scale = Math.sqrt(meanSquare(loop) / meanSquare(again));
  return highest(loop.map((x, n) => x - again[n] * scale));
}

/** The note that a voice sounds, in hertz, by counting how well the wave repeats. */
async function pitchOf(score) {
  const wave = (await render(score, false))(1)[0].subarray(RATE / 50, RATE / 5);
  let best = [-Infinity, 0];
  for (let lag = 100; lag < 200; lag++) {
    const likeness = wave.subarray(0, -200).reduce((sum, x, n) => sum + x * wave[n + lag], 0);
    if (likeness > best[0]) best = [likeness, RATE / lag];
  }
  return best[1];
}
