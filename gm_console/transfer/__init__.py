"""Campaign files, in and out: `new --from`, `import` and `export --format yaml`."""

from gm_console.transfer.creating import create_from_file, examples
from gm_console.transfer.exporting import export_yaml
from gm_console.transfer.importing import import_file

__all__ = ["create_from_file", "examples", "export_yaml", "import_file"]
