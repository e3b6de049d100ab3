import { beforeEach, expect, test, vi } from "vitest";

/** An iPhone's speaker: it starts only inside a gesture, and a call interrupts it. */
let inGesture = false;
let notes = 0;
let speakers: Speaker[] = [];

class Speaker {
  state = "suspended";
  currentTime = 0;
  constructor() {
    speakers.push(this);
  }
  async resume() {
    if (inGesture) this.state = "running";
  }
}

class Part {
  gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };
  connect = () => this;
  start = () => notes++;
  stop() {}
}

async function open() {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const { sound, wakeSoundOnGestures } = await import("./sounds");
  const { sounds } = await import("../shared/net/storage");
  wakeSoundOnGestures();
  function gesture(type = "click") {
    inGesture = true;
    page.dispatchEvent(new Event(type));
    inGesture = false;
  }
  return { sound, sounds, gesture };
}

beforeEach(() => {
  vi.resetModules();
  vi.stubGlobal("AudioContext", Speaker);
  for (const name of ["OscillatorNode", "GainNode"]) vi.stubGlobal(name, Part);
  [notes, speakers] = [0, []];
});

test("sounds begin with the first tap, and none is saved up before it", async () => {
  const { sound, gesture } = await open();
  sound("chat");
  expect(speakers).toEqual([]);
  gesture();
  sound("chat");
  expect(notes).toBe(1);
});

test("a tap brings the sound back after a phone call", async () => {
  const { sound, gesture } = await open();
  gesture();
  speakers[0].state = "interrupted";
  sound("chat");
  gesture();
  sound("chat");
  expect([notes, speakers.length]).toEqual([1, 1]);
});

test("with sounds off the speaker is left alone, until the switch is turned", async () => {
  const { sound, sounds, gesture } = await open();
  sounds.set(false);
  gesture();
  expect(speakers).toEqual([]);
  sounds.set(true);
  gesture("change");
  sound("chat");
  expect(notes).toBe(1);
});
