"""The one rule about imports that import-linter has no contract for."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """Nothing outside the standard library is imported, but for the `allowed` packages."""

    allowed = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        known = {*sys.stdlib_module_names, *self.allowed}  # type: ignore[misc]
        strangers = [
            f"{importer} imports {module}"
            for module in sorted(graph.modules)
            if module.partition(".")[0] not in known
            for importer in graph.find_modules_that_directly_import(module)
        ]
        return ContractCheck(kept=not strangers, metadata={"strangers": strangers})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stranger in check.metadata["strangers"]:
            output.print_error(stranger)
