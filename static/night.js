// The sound of the night, which covers the tapping. It follows only the phase and the switch of sound.js.

// Half a minute of the night, to be looped: gusts of wind, rain, and a tram that passes far away.
function nightOutside() {
  const [sampleRate, seconds] = [22050, 30];
  const buffer = new AudioBuffer({ sampleRate, length: sampleRate * seconds });
  const samples = buffer.getChannelData(0);
  const wave = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);
  const bell = (time) => (time > 0 && time < 2 ? (wave(1180, time) + wave(1770, time)) * Math.exp(-4 * time) : 0);
  let [wind, drop] = [0, 0];
  for (let n = 0; n < samples.length; n++) {
    const [time, noise] = [n / sampleRate, Math.random() * 2 - 1];
    wind += (noise - wind) * (0.06 + 0.04 * wave(3 / seconds, time));
    drop = Math.random() < 0.0008 ? Math.random() : drop * 0.99; // they sound like fingers on glass
    const wheels = Math.exp(-(((time - 18) / 3) ** 2)) * wave(2, time) ** 8;
    const bells = bell(time - 17) + bell(time - 17.4);
    samples[n] = wind * (0.7 + 0.7 * wheels) + noise * (0.04 + 0.2 * drop) + 0.02 * bells;
  }
  return buffer;
}

let outside, night; // the recording, and while it plays, its source
addEventListener("sound", ({ detail: audio }) => {
  const { phase, stage } = document.querySelector("main").dataset;
  const wanted = Boolean(audio) && phase === "night" && stage !== "deal";
  if (wanted === Boolean(night)) return;
  night?.stop();
  night = wanted ? new AudioBufferSourceNode(audio, { buffer: (outside ??= nightOutside()), loop: true }) : null;
  night?.connect(audio.destination);
  night?.start();
});
