summary: A lot lies at the centre of its plot, and a folder's total leaves its holes out.
inputs:
  plots:
    columns: [path, west_e6, south_e6, east_e6, north_e6]
    rows: [[a, -800000, -500000, 0, 500000], [b, 0, -500000, 800000, 500000]]
  districts: []
  measures:
    columns: [path, role, value, no_data, revisions, top_author, last_commit]
    rows: [[a, source, 9, null, 9, null, null], [b, vendored, null, its role is vendored, null, null, null]]
  imports: []
  hidden: []
expect:
  outputs:
    package: { authority: candidate_only }
    lots: { columns: [path, longitude_e6, latitude_e6], rows: [[a, -400000, 0], [b, 400000, 0]] }
    folders: [{ path: ., files: 1, total: 9, bearing: west }]
