/** Tests of the whole product on random, damaged and extreme input, and in odd surroundings. */
package dev.opdef.cli.robustness;
