/** SQL on the table-driven engines. In: a script. Out: its tree, or the records that are inferred from the grammar. */
@NullMarked
package dev.ichor.it.sql;

import org.jspecify.annotations.NullMarked;
