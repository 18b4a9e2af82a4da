/** By its name, since the build need not exist when types are checked. */
const PACKAGE = 'genrelens';

/** The built package, as its users import it. */
export const builtLibrary = (): Promise<typeof import('../../src/index.ts')> => import(PACKAGE);
