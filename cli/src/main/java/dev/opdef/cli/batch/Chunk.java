package dev.opdef.cli.batch;

import dev.opdef.cli.io.Source;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.location.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** A part of an input that is worked on alone: the bytes from {@code from} up to {@code to}. */
public record Chunk(Source source, Context.Parts parts, int from, int to) {
  /** How many of the marker's last characters may differ in what is taken for a typing mistake. */
  private static final int NEAR_MISS = 2;

  static Chunk whole(Source source, Context.Parts parts) {
    return new Chunk(source, parts, 0, source.bytes().length);
  }

  /** Cuts a whole input at each marker, except at one that no character follows. */
  List<Chunk> split(
      String markerText, IntFunction<Location> locate, Consumer<Diagnostic> warnings) {
    byte[] marker = markerText.getBytes(StandardCharsets.UTF_8);
    int telling = marker.length > NEAR_MISS ? marker.length - NEAR_MISS : marker.length;
    byte[] beginning = Arrays.copyOf(marker, telling);
    int size = source.bytes().length;

    List<Chunk> chunks = new ArrayList<>();
    int start = 0;
    int at = source.indexOf(beginning, 0);
    while (at >= 0) {
      if (source.matches(marker, at) && at + marker.length < size) {
        chunks.add(new Chunk(source, parts, start, at));
        start = at + marker.length;
      } else {
        Location place = locate.apply(at + telling);
        warnings.accept(Diagnostic.warning(place, "near miss with file split marker"));
      }
      at = source.indexOf(beginning, Math.max(start, at + telling));
    }
    chunks.add(new Chunk(source, parts, start, size));
    return chunks;
  }

  /** Reads this chunk as MLIR text or bytecode, and leaves verifying it to the caller. */
  public Operation parse() {
    return parts.parse(from, to);
  }
}
