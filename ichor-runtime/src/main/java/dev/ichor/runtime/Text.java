package dev.ichor.runtime;

/** A range of tokens that was captured as text. */
public non-sealed interface Text extends Match {}
