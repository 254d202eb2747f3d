package dev.ichor.it.sql;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;

/** The same grammar on {@code glr}. */
@Grammar(file = "sql.aether", engine = Engine.GLR)
public interface SqlGlr {}
