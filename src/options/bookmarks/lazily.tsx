import type { ComponentType, JSX } from 'preact';
import { useAsync } from '../../ui/use-async.ts';

/** A component whose code is loaded when it is first shown, so that the view opens without it. */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return (props: Props): JSX.Element | null => {
    const { value: Loaded } = useAsync(load, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
