// Runs rp2040_main.c on rp2040js, and writes what crossed its buses and what each frame cost.
// Usage: node run.mjs FOLDER ENTRY STACK DATA, where FOLDER holds flash.bin and data.bin.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GPIOPinState, RP2040 } from "rp2040js";

const RAM = 0x20000000;
const PIN_DC = 20;
const OLED_ADDRESS = 0x3c;
const NANOS_PER_CYCLE = 8;
const I2C_BYTE_NANOS = 9000;
const MAX_STEPS = 500e6;

/** Counts, beside the emulator, the misses of a flash cache: 16 KB, two ways, lines of 8 bytes. */
class Chip extends RP2040 {
  misses = 0;
  lines = new Int32Array(2048);

  /** @param {number} address */
  touch(address) {
    if (address >>> 24 !== 0x10) return;
    const line = address >>> 3;
    const newer = 2 * (line & 1023);
    if (this.lines[newer] === line) return;
    if (this.lines[newer + 1] !== line) this.misses++;
    this.lines[newer + 1] = this.lines[newer];
    this.lines[newer] = line;
  }

  /** @param {number} address */
  readUint8(address) {
    this.touch(address);
    return super.readUint8(address);
  }

  /** @param {number} address */
  readUint16(address) {
    this.touch(address);
    return super.readUint16(address);
  }

  /** @param {number} address */
  readUint32(address) {
    this.touch(address);
    return super.readUint32(address);
  }
}

const [folder, entry, stack, data] = process.argv.slice(2);
const chip = new Chip();
const { core, clock } = chip;
chip.flash.set(readFileSync(join(folder, "flash.bin")));
chip.sram.set(readFileSync(join(folder, "data.bin")), Number(data) - RAM);
core.PC = Number(entry) & ~1;
core.SP = Number(stack);

/** @type {{kind: string, value: number, bytes: number[]}[]} */
let events = [];
const frames = [];
let instructions = 0;
let cycles = 0;
let frameStart = 0;
let counting = true;
let status = -1;

/** Begins an event, which takes any bytes that follow. @param {string} kind */
function begin(kind, value = 0) {
  events.push({ kind, value, bytes: [] });
}

const i2c = chip.i2c[1];
const i2cConnected = clock.createAlarm(() => i2c.completeConnect(true));
const i2cWritten = clock.createAlarm(() => i2c.completeWrite(true));
i2c.onConnect = (address) => {
  if (address !== OLED_ADDRESS) throw new Error(`nothing is at I2C address ${address}`);
  begin("I2C");
  i2cConnected.schedule(I2C_BYTE_NANOS);
};
i2c.onWriteByte = (value) => {
  events.at(-1).bytes.push(value);
  i2cWritten.schedule(I2C_BYTE_NANOS);
};

const spi = chip.spi[0];
let shifting = 0;
// A controller reads D/C with a byte's last bit.
const spiShifted = clock.createAlarm(() => {
  const kind = chip.gpio[PIN_DC].value === GPIOPinState.High ? "DATA" : "COMMAND";
  if (events.at(-1)?.kind !== kind) begin(kind);
  events.at(-1).bytes.push(shifting);
  spi.completeTransmit(0);
});
spi.onTransmit = (value) => {
  shifting = value;
  spiShifted.schedule(8e9 / spi.clockFrequency);
};

function endFrame() {
  frames.push({
    instructions,
    cycles,
    flashMisses: chip.misses,
    cyclesWithBus: core.cycles - frameStart,
    events: events.map((event) => ({
      ...event,
      bytes: Buffer.from(event.bytes).toString("base64"),
    })),
  });
  events = [];
  instructions = cycles = chip.misses = 0;
  frameStart = core.cycles;
}

/** In the order of rp2040_main.c's numbers. @type {((value: number) => void)[]} */
const calls = [
  (value) => (counting = value !== 0),
  (value) => begin("DELAY", value),
  endFrame,
  (value) => (status = value),
];
chip.onBreak = (number) => calls[number](core.registers[0]);

for (let step = 0; status < 0; step++) {
  if (step === MAX_STEPS) throw new Error(`still running, at 0x${core.PC.toString(16)}`);
  const taken = core.executeInstruction();
  clock.tick(taken * NANOS_PER_CYCLE);
  if (counting) {
    instructions++;
    cycles += taken;
  }
}
if (status !== 0) throw new Error("the app's memory is short");
writeFileSync(join(folder, "frames.json"), JSON.stringify(frames));
