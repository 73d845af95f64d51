import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

export type OnDemand<Props> = ComponentType<Props> & { readonly preload: () => Promise<unknown> };

/**
 * A component whose code loads when it is first shown. A failure goes to the nearest error boundary.
 * React's own `lazy` is not used because it holds its fallback for 300 ms, even for code already loaded.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback: ReactNode = null,
): OnDemand<Props> {
  let loaded: ComponentType<Props> | null = null;
  const preload = async (): Promise<ComponentType<Props>> => (loaded ??= await load());

  function Loader(props: Props): ReactNode {
    const [{ Component, failure }, setState] = useState({ Component: loaded, failure: null as Error | null });
    useEffect(() => {
      if (Component) return;
      preload().then(
        (arrived) => setState({ Component: arrived, failure: null }),
        (cause: unknown) => setState({ Component: null, failure: new Error('Loading failed', { cause }) }),
      );
    }, [Component]);
    if (failure) throw failure;
    return Component ? <Component {...props} /> : fallback;
  }
  return Object.assign(Loader, { preload });
}
