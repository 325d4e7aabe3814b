package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.h3.Cells.isCell;
import static org.apache.pinot.geo.h3.Cells.isEdge;
import static org.apache.pinot.geo.h3.Cells.isVertex;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.exceptions.H3Exception;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.h3.Outlines;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** The directed edges between cells, and their corners. */
public final class H3Edges {
  private H3Edges() {}

  @GeoFunction(
      names = "h3_cells_to_directed_edge",
      summary = "The edge from a cell to its neighbour.",
      example =
          "h3_to_string(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff')))",
      result = "1681f1d48b7fffff")
  public static @Nullable Long edge(long from, long to) {
    try {
      return isCell(from) && isCell(to) ? H3_CORE.cellsToDirectedEdge(from, to) : null;
    } catch (H3Exception e) {
      throw new GeoException(
          Cells.name(from) + " and " + Cells.name(to) + " are not neighbours", e);
    }
  }

  @GeoFunction(
      names = "h3_is_valid_directed_edge",
      summary = "Whether a number is a directed edge.",
      example = "h3_is_valid_directed_edge(613036919474880511)",
      result = "false")
  public static boolean isValidEdge(long index) {
    return H3_CORE.isValidDirectedEdge(index);
  }

  @GeoFunction(
      names = "h3_get_directed_edge_origin",
      summary = "The cell that an edge leaves.",
      example =
          "h3_get_directed_edge_origin(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff')))",
      result = "613036919474880511")
  public static @Nullable Long origin(long edge) {
    return isEdge(edge) ? H3_CORE.getDirectedEdgeOrigin(edge) : null;
  }

  @GeoFunction(
      names = "h3_get_directed_edge_destination",
      summary = "The cell that an edge enters.",
      example =
          "h3_to_string(h3_get_directed_edge_destination(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))))",
      result = "881f1d48b5fffff")
  public static @Nullable Long destination(long edge) {
    return isEdge(edge) ? H3_CORE.getDirectedEdgeDestination(edge) : null;
  }

  @GeoFunction(
      names = "h3_directed_edge_to_cells",
      summary = "An edge's [origin, destination].",
      example =
          "arrayElementAtLong(h3_directed_edge_to_cells(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))), 1)",
      result = "613036919474880511")
  public static long @Nullable [] cells(long edge) {
    return isEdge(edge) ? Cells.array(H3_CORE.directedEdgeToCells(edge)) : null;
  }

  @GeoFunction(
      names = "h3_origin_to_directed_edges",
      summary = "The six edges that leave a cell; five for a pentagon.",
      example = "arrayLength(h3_origin_to_directed_edges(h3_string_to_h3('85080003fffffff')))",
      result = "5")
  public static long @Nullable [] edges(long cell) {
    return isCell(cell) ? Cells.array(H3_CORE.originToDirectedEdges(cell)) : null;
  }

  @GeoFunction(
      names = "h3_directed_edge_to_boundary",
      summary = "The line between the two cells of an edge, as geography.",
      example =
          "ST_GeometryType(h3_directed_edge_to_boundary(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))))",
      result = "LineString")
  public static @Nullable Shape boundary(long edge) {
    return isEdge(edge) ? Outlines.line(H3_CORE.directedEdgeToBoundary(edge)) : null;
  }

  @GeoFunction(
      names = "h3_cell_to_vertex",
      summary = "A corner of a cell, numbered from 0. Cells that share it give the same value.",
      example = "h3_to_string(h3_cell_to_vertex(613036919474880511, 0))",
      result = "2281f1d48b1fffff")
  public static @Nullable Long vertex(long cell, int number) {
    try {
      return isCell(cell) ? H3_CORE.cellToVertex(cell, number) : null;
    } catch (H3Exception e) {
      throw new GeoException("the cell " + Cells.name(cell) + " has no corner " + number, e);
    }
  }

  @GeoFunction(
      names = "h3_cell_to_vertexes",
      summary = "The six corners of a cell; five for a pentagon.",
      example = "arrayLength(h3_cell_to_vertexes(613036919474880511))",
      result = "6")
  public static long @Nullable [] vertexes(long cell) {
    return isCell(cell) ? Cells.array(H3_CORE.cellToVertexes(cell)) : null;
  }

  @GeoFunction(
      names = "h3_vertex_to_latlng",
      summary = "A corner, as a geography point.",
      example =
          "roundDecimal(ST_Y(h3_vertex_to_latlng(h3_cell_to_vertex(613036919474880511, 0))), 4)",
      result = "52.5033")
  public static @Nullable Shape vertexPoint(long vertex) {
    return isVertex(vertex) ? Outlines.point(H3_CORE.vertexToLatLng(vertex), true) : null;
  }

  @GeoFunction(
      names = "h3_is_valid_vertex",
      summary = "Whether a number is a corner.",
      example = "h3_is_valid_vertex(h3_cell_to_vertex(613036919474880511, 0))",
      result = "true")
  public static boolean isValidVertex(long index) {
    return H3_CORE.isValidVertex(index);
  }
}
