import { join } from 'node:path';
import { MakerDeb } from '@electron-forge/maker-deb';
import { MakerDMG } from '@electron-forge/maker-dmg';
import { MakerSquirrel } from '@electron-forge/maker-squirrel';
import { MakerZIP } from '@electron-forge/maker-zip';
import { FusesPlugin } from '@electron-forge/plugin-fuses';
import type { ForgeConfig } from '@electron-forge/shared-types';
import { FuseV1Options, FuseVersion } from '@electron/fuses';
import manifest from '../package.json' with { type: 'json' };
import { writeIcons } from './icons.ts';
import { macSigning, windowsSigning } from './signing.ts';
import { trimApp } from './trim-app.ts';

const { productName, version } = manifest;
const COMMAND = 'arcadehub';
const SCHEME = 'arcadehub';

const FUSES = {
  version: FuseVersion.V1,
  [FuseV1Options.RunAsNode]: false,
  // The app keeps no cookies, and this would make macOS ask for the keychain.
  [FuseV1Options.EnableCookieEncryption]: false,
  [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
  [FuseV1Options.EnableNodeCliInspectArguments]: false,
  [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
  [FuseV1Options.OnlyLoadAppFromAsar]: true,
  [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
};

/** How the staged app becomes installers, under `outDir`. */
export function forgeConfig(outDir: string, compression: 'xz' | 'none' = 'xz'): ForgeConfig {
  const icon = join(outDir, 'icons', 'icon');
  const deb = {
    bin: COMMAND,
    maintainer: productName,
    genericName: 'Multiplayer arcade',
    section: 'games' as const,
    categories: ['Game' as const],
    mimeType: [`x-scheme-handler/${SCHEME}`],
    icon: `${icon}.png`,
    compression,
  };
  return {
    outDir,
    hooks: { generateAssets: () => writeIcons(icon) },
    packagerConfig: {
      // macOS shows this name to the player.
      executableName: process.platform === 'darwin' ? productName : COMMAND,
      appBundleId: 'org.arcadehub.desktop',
      appCategoryType: 'public.app-category.arcade-games',
      icon,
      // Electron reads modules and files from the archive, but the system loads native code itself.
      asar: { unpack: '*.node' },
      // Staging has chosen the packages already.
      prune: false,
      afterCopy: [trimApp],
      protocols: [{ name: productName, schemes: [SCHEME] }],
      extendInfo: {
        NSLocalNetworkUsageDescription: 'ArcadeHub finds and hosts games on your network.',
        NSBonjourServices: ['_arcadehub._tcp'],
      },
      ...macSigning(process.env),
      ...windowsSigning(process.env),
    },
    // bcrypt's binaries use Node-API, and so suit Electron as they are.
    rebuildConfig: { onlyModules: ['better-sqlite3'] },
    makers: [
      new MakerSquirrel({
        authors: productName,
        setupExe: `${productName}-${version}-Setup.exe`,
        setupIcon: `${icon}.ico`,
        ...windowsSigning(process.env),
      }),
      new MakerDMG({ icon: `${icon}.icns`, format: 'ULFO' }),
      new MakerDeb({ options: deb }),
      new MakerZIP({}, ['linux']),
    ],
    plugins: [new FusesPlugin(FUSES)],
  };
}
