/** Benchmarks of Ichor beside its peers. In: seeded documents and the JDK's sources. Out: the tables of {@link Report}. */
package dev.ichor.bench;
