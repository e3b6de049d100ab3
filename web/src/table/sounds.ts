import { sounds } from "../shared/net/storage";

/** Each note is its pitch in hertz and its start in seconds. */
const TUNES = {
  my_move: "659@0 880@0.13",
  rolled: "196@0 233@0.05 175@0.11 220@0.15",
  built: "147@0 294@0.04",
  chat: "988@0",
  hurry: "440@0 440@0.2 440@0.4",
  won: "523@0 659@0.14 784@0.28 1047@0.42",
};
const FADE = 0.25;

let speaker: AudioContext | undefined;

/** An iPhone starts its speaker only inside a gesture, and stops it again for a call or a nap. */
export function wakeSoundOnGestures() {
  function wake() {
    if (!sounds.get() || typeof AudioContext === "undefined") return;
    speaker ??= new AudioContext();
    // A device with no speaker refuses, and stays silent.
    if (speaker.state !== "running") speaker.resume().catch(() => {});
  }
  for (const type of ["click", "keydown"]) addEventListener(type, wake, true);
  // By then the switch for sounds has been turned.
  addEventListener("change", wake);
}

export function sound(name: keyof typeof TUNES) {
  // Notes given to a stopped speaker would all sound at the next tap.
  if (!sounds.get() || speaker?.state !== "running") return;
  for (const note of TUNES[name].split(" ")) {
    const [frequency, delay = 0] = note.split("@").map(Number);
    const start = speaker.currentTime + delay;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + FADE);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + FADE);
  }
}
