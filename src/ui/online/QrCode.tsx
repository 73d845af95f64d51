import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** Dark on light in every theme, with the margin that the standard asks for, so that any camera reads it. */
export function QrCode({ value, label }: { readonly value: string; readonly label: string }): ReactElement {
  const { size, outline } = useMemo(() => {
    const code = encode(value, { border: 4, ecc: 'M' });
    const modules = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, outline: modules.join('') };
  }, [value]);
  return (
    <svg className="online-qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={outline} fill="#14283c" shapeRendering="crispEdges" />
    </svg>
  );
}
