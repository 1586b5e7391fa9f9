import { join } from 'node:path';
import { forgeConfig } from './packaging/forge-config.ts';

export default forgeConfig(join(import.meta.dirname, 'out'));
