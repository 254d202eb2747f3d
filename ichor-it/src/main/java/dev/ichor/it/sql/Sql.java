package dev.ichor.it.sql;

import dev.ichor.annotations.Grammar;

/** SQL on {@code lr}. It declares no types, so {@code SqlAst} has a record for each form. */
@Grammar(file = "sql.aether")
public interface Sql {}
