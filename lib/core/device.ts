import { inspect } from 'node:util';

const devices = new Map<string, Device>();

/** Where a tensor lives. There is one object for each device, so `===` compares them. */
export class Device {
  private constructor(
    /** Such as `'cpu'`, `'cuda'` or `'meta'`. */
    readonly type: string,
    readonly index: number | null,
  ) {}

  /** @internal `name` must be as libtorch spells it. */
  static named(name: string): Device {
    let device = devices.get(name);
    if (!device) {
      const [type, index] = name.split(':');
      devices.set(name, (device = new Device(type, index ? Number(index) : null)));
    }
    return device;
  }

  toString(): string {
    return this.index === null ? this.type : `${this.type}:${this.index}`;
  }

  [inspect.custom](): string {
    return `device(type='${this.type}'${this.index === null ? '' : `, index=${this.index}`})`;
  }
}

/** A device, or its name such as `'cuda:0'`. */
export type DeviceLike = Device | string;
