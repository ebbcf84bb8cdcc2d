/** Targets for Jazzer, which {@code fuzz/run} compiles and starts. */
package dev.opdef.fuzz;
