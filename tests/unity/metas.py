"""`python -m tests.unity.metas` gives each new asset of the Unity package its .meta file."""

import uuid

from tests.support import ROOT

PACKAGE = ROOT / "unity_bridge"
_TAIL = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"
_SCRIPT = """\
  serializedVersion: 2
  defaultReferences: []
  executionOrder: 0
  icon: {instanceID: 0}
"""
_WEBGL_ONLY = """\
  serializedVersion: 2
  iconMap: {}
  executionOrder: {}
  defineConstraints: []
  isPreloaded: 0
  isOverridable: 0
  isExplicitlyReferenced: 0
  validateReferences: 1
  platformData:
  - first:
      Any: \n\
    second:
      enabled: 0
      settings: {}
  - first:
      WebGL: WebGL
    second:
      enabled: 1
      settings: {}
"""
IMPORTERS = {
    "": ("folderAsset: yes\nDefaultImporter", ""),
    ".asmdef": ("AssemblyDefinitionImporter", ""),
    ".cs": ("MonoImporter", _SCRIPT),
    ".jslib": ("PluginImporter", _WEBGL_ONLY),
    ".json": ("PackageManifestImporter", ""),
    ".md": ("TextScriptImporter", ""),
}


def assets():
    """Unity skips a folder whose name ends in ~, but copies a sample's own .meta files with it."""
    return [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix != ".meta" and "Samples~" not in (path.name, path.parent.name)
    ]


def meta_of(asset):
    return asset.with_name(f"{asset.name}.meta")


def meta_text(asset, guid):
    importer, settings = IMPORTERS[asset.suffix]
    head = f"fileFormatVersion: 2\nguid: {guid}\n{importer}:\n  externalObjects: {{}}\n"
    return head + settings + _TAIL


if __name__ == "__main__":
    for new in [asset for asset in assets() if not meta_of(asset).exists()]:
        meta_of(new).write_text(meta_text(new, uuid.uuid4().hex))
