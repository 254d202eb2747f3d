package dev.ichor.it.python;

import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Located;

/** Python 3.13. It declares no type and has no hook, so the whole tree in {@code PythonAst} is inferred. */
@Located
@Grammar(file = "python.aether")
public interface Python {}
