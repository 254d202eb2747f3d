package dev.ichor.it.java;

import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Located;

/** Java 25. It declares no type, so the whole tree in {@code JavaAst} is inferred. */
@Located
@Grammar(file = "java.aether")
public interface Java {}
