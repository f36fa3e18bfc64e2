import type { JSX } from 'react';
import { Listing } from '../../../code/listing.tsx';

export function CodeListing({ code }: { code: string }): JSX.Element {
  return <Listing code={code.trimEnd()} />;
}
