/** A parser of Java 25 with an inferred tree, and two tools on it. In: Java source. Out: findings, or edited source. */
@NullMarked
package dev.ichor.it.java;

import org.jspecify.annotations.NullMarked;
