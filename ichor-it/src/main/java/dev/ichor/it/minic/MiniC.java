package dev.ichor.it.minic;

import dev.ichor.annotations.Grammar;

/** A small C on {@code glr}, whose grammar is as ambiguous as C is without a table of typedefs. */
@Grammar(file = "minic.aether")
public interface MiniC {}
