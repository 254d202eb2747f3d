/** What typing takes and gives: Java types, the declarations of an interface, actions and records. */
@NullMarked
package dev.ichor.processor.types.model;

import org.jspecify.annotations.NullMarked;
