// Which device each storage of a checkpoint goes to.
import { uint8 } from '../core/constants.js';
import { Device, type DeviceLike } from '../core/device.js';
import { RuntimeError } from '../core/errors.js';
import { is_tensor, type Tensor } from '../core/handles.js';
import { describeValue, isPlainObject } from '../core/kinds.js';
import { empty } from '../generated/functions.js';
import { FormatError } from './limits.js';
import { moveStorage } from './storage.js';

/**
 * One device for everything; or new devices by saved ones, as in `{ 'cuda:1': 'cuda:0' }`; or a
 * function that gets each storage as bytes on the CPU, with its saved device, and returns it where it
 * should be, or `null` for the saved device.
 */
export type MapLocation =
  | DeviceLike
  | Readonly<Record<string, DeviceLike>>
  | ((storage: Tensor, location: string) => Tensor | null | undefined);

/** `read` gives the storage on the CPU. */
export type Place = (location: string, size: number, read: () => Tensor) => Tensor;

const isDevice = (value: unknown): value is DeviceLike =>
  typeof value === 'string' || value instanceof Device;

const toSaved: Place = (location, size, read) => {
  try {
    if (location !== 'cpu') empty([0], { device: location });
  } catch (error) {
    if (!(error instanceof RuntimeError)) throw error;
    throw new FormatError(
      `its tensors were saved on ${describeValue(location)}, which is not available here. Pass { map_location: 'cpu' }.`,
    );
  }
  return toDevice(location, size, read);
};

const toDevice: Place = (device, size, read) =>
  device === 'meta' ? empty([size], { dtype: uint8, device }) : moveStorage(read(), device);

export function placer(map: MapLocation | null): Place {
  if (map === null) return toSaved;
  if (isDevice(map)) return (_, size, read) => toDevice(map.toString(), size, read);
  if (typeof map === 'function') {
    return (location, size, read) => {
      const bytes = read();
      const placed = map(bytes, location) ?? toSaved(location, size, () => bytes);
      if (is_tensor(placed) && placed.dtype === uint8 && placed.numel() === size) return placed;
      throw new TypeError('load(): map_location must return the storage, on any device, or null');
    };
  }
  if (isPlainObject(map) && Object.values(map).every(isDevice)) {
    return (location, size, read) =>
      Object.hasOwn(map, location)
        ? toDevice(map[location].toString(), size, read)
        : toSaved(location, size, read);
  }
  throw new TypeError(
    `load(): map_location must be a device, an object of devices or a function, not ${describeValue(map)}`,
  );
}
