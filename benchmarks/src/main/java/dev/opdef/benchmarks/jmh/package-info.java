/** Times the inner loops in a warm JVM. */
@NullMarked
package dev.opdef.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
