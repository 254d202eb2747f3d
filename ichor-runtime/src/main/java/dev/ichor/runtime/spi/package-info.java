/**
 * What generated code calls: the storage of tokens and trees, and the engines that fill it. In: a grammar's generated
 * code and tables. Out: the types of {@link dev.ichor.runtime}.
 *
 * <p>This package is not for users. Compiled parsers link against it, so what is public or protected here stays.
 */
@NullMarked
package dev.ichor.runtime.spi;

import org.jspecify.annotations.NullMarked;
