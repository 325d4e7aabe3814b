package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.h3.Cells.isCell;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.LengthUnit;
import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** What a cell is, and facts about the grid. */
public final class H3Inspection {
  private H3Inspection() {}

  @GeoFunction(
      names = {"h3_h3_to_string", "h3_to_string"},
      summary = "The hexadecimal name of a cell, edge or vertex.",
      example = "h3_h3_to_string(613036919474880511)",
      result = "881f1d48b7fffff")
  public static @Nullable String toText(long index) {
    return Cells.isNull(index) ? null : Cells.name(index);
  }

  @GeoFunction(
      names = "h3_string_to_h3",
      summary = "The number that a hexadecimal name stands for, cell or not; null if it is blank.",
      example = "h3_string_to_h3('881f1d48b7fffff')",
      result = "613036919474880511")
  public static @Nullable Long fromText(String name) {
    if (Degrees.isMissing(name)) {
      return null;
    }
    try {
      return H3_CORE.stringToH3(name.strip());
    } catch (NumberFormatException e) {
      throw new GeoException(Excerpt.of(name) + " is not up to 16 hexadecimal digits", e);
    }
  }

  @GeoFunction(
      names = "h3_is_valid_cell",
      summary = "Whether a number is a cell.",
      example = "h3_is_valid_cell(12345)",
      result = "false")
  public static boolean isValidCell(long index) {
    return H3_CORE.isValidCell(index);
  }

  @GeoFunction(
      names = "h3_validate",
      summary = "The cell, or an error if the number is not one.",
      example = "h3_validate(613036919474880511)",
      result = "613036919474880511")
  public static @Nullable Long validate(long index) {
    return isCell(index) ? index : null;
  }

  @GeoFunction(
      names = "h3_try_validate",
      summary = "The cell, or null if the number is not one.",
      example = "h3_try_validate(613036919474880511)",
      result = "613036919474880511")
  public static @Nullable Long tryValidate(long index) {
    return H3_CORE.isValidCell(index) ? index : null;
  }

  @GeoFunction(
      names = "h3_get_resolution",
      summary = "The resolution of a cell, from 0 to 15.",
      example = "h3_get_resolution(613036919474880511)",
      result = "8")
  public static @Nullable Integer resolution(long cell) {
    return isCell(cell) ? H3_CORE.getResolution(cell) : null;
  }

  @GeoFunction(
      names = "h3_get_base_cell_number",
      summary = "The number of a cell's ancestor at resolution 0, from 0 to 121.",
      example = "h3_get_base_cell_number(613036919474880511)",
      result = "15")
  public static @Nullable Integer baseCellNumber(long cell) {
    return isCell(cell) ? H3_CORE.getBaseCellNumber(cell) : null;
  }

  @GeoFunction(
      names = "h3_is_res_class_iii",
      summary = "Whether a cell's resolution is odd, so that its grid is turned.",
      example = "h3_is_res_class_iii(613036919474880511)",
      result = "false")
  public static @Nullable Boolean isClassThree(long cell) {
    return isCell(cell) ? H3_CORE.isResClassIII(cell) : null;
  }

  @GeoFunction(
      names = "h3_is_pentagon",
      summary = "Whether a cell is one of the twelve pentagons of its resolution.",
      example = "h3_is_pentagon(h3_string_to_h3('85080003fffffff'))",
      result = "true")
  public static @Nullable Boolean isPentagon(long cell) {
    return isCell(cell) ? H3_CORE.isPentagon(cell) : null;
  }

  @GeoFunction(
      names = "h3_get_icosahedron_faces",
      summary = "The faces of the icosahedron that a cell lies on, from 0 to 19.",
      example = "arrayLength(h3_get_icosahedron_faces(h3_string_to_h3('85080003fffffff')))",
      result = "5")
  public static int @Nullable [] faces(long cell) {
    return isCell(cell)
        ? H3_CORE.getIcosahedronFaces(cell).stream().mapToInt(Integer::intValue).toArray()
        : null;
  }

  @GeoFunction(
      names = "h3_get_num_cells",
      summary = "How many cells a resolution has.",
      example = "h3_get_num_cells(1)",
      result = "842")
  public static long numCells(int resolution) {
    return H3_CORE.getNumCells(Cells.resolution(resolution));
  }

  @GeoFunction(
      names = "h3_get_res0_cells",
      summary = "The 122 cells of resolution 0.",
      example = "arrayLength(h3_get_res0_cells())",
      result = "122")
  public static long[] baseCells() {
    return Cells.array(H3_CORE.getRes0Cells());
  }

  @GeoFunction(
      names = "h3_get_pentagons",
      summary = "The twelve pentagons of a resolution.",
      example = "arrayLength(h3_get_pentagons(5))",
      result = "12")
  public static long[] pentagons(int resolution) {
    return Cells.array(H3_CORE.getPentagons(Cells.resolution(resolution)));
  }

  @GeoFunction(
      names = "h3_get_resolution_from_tile_zoom",
      summary = "The resolution whose edges are about 44 pixels on 512-pixel map tiles.",
      example = "h3_get_resolution_from_tile_zoom(13)",
      result = "8")
  public static int resolutionForZoom(int zoom) {
    return resolutionForZoom(zoom, Cells.MAX_RESOLUTION, 0, 44, 512);
  }

  @GeoFunction(
      names = "h3_get_resolution_from_tile_zoom",
      summary = "The same between two resolutions, for a given edge and tile in pixels.",
      example = "h3_get_resolution_from_tile_zoom(13, 7, 0, 44, 256)",
      result = "7")
  public static int resolutionForZoom(
      int zoom, int finest, int coarsest, int edgePixels, int tilePixels) {
    if (zoom < 0) {
      throw new GeoException("the zoom " + zoom + " is negative");
    }
    if (edgePixels <= 0 || tilePixels <= 0) {
      throw new GeoException(
          "the edge (%d) and the tile (%d) must be over 0 pixels"
              .formatted(edgePixels, tilePixels));
    }
    double equatorMeters = 2 * Math.PI * 6_378_137;
    double edgeMeters = equatorMeters / tilePixels / Math.pow(2, zoom) * edgePixels;
    double shrink = H3_CORE.getHexagonEdgeLengthAvg(0, LengthUnit.m) / edgeMeters;
    long nearest = Math.round(2 * Math.log(shrink) / Math.log(7));
    return (int) Math.max(Cells.resolution(coarsest), Math.min(nearest, Cells.resolution(finest)));
  }
}
