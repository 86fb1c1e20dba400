import { BlockList, isIP } from 'node:net';
import { InputError } from '@tenace/domain';

export type AddressTest = (address: string | undefined) => boolean;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Whether an address is one of these addresses or ranges, such as 10.0.0.0/8. */
export function among(entries: readonly string[]): AddressTest {
  const list = new BlockList();
  for (const entry of entries) {
    const [, address = '', bits] = /^([^/]*)(?:\/(\d+))?$/.exec(entry) ?? [];
    const allBits = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(bits) > allBits)
      throw new InputError(`"${entry}" is neither an address nor a range, such as 127.0.0.1 or 10.0.0.0/8.`);
    list.addSubnet(address, Number(bits ?? allBits), familyOf(address));
  }
  return (address = '') => list.check(address, familyOf(address));
}
