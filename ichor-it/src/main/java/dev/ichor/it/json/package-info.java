/** A strict JSON parser, on each of the three engines. In: text. Out: maps, lists, strings, doubles, booleans and null. */
@NullMarked
package dev.ichor.it.json;

import org.jspecify.annotations.NullMarked;
