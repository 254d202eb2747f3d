package dev.ichor.it.shell;

import dev.ichor.annotations.Grammar;

/** Pipelines whose first command may read a here-document. */
@Grammar(file = "shell.aether")
public interface Shell {}
