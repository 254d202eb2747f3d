/**
 * Guards what earlier releases promised: their API, and the parsers that they compiled. Each has a folder in {@code
 * src/test/releases}, which {@code FreezeRelease} writes once.
 */
package dev.ichor.processor.release;
