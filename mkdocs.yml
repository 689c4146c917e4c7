site_name: The Table's Binder
site_description: Conditions, Saga Edition and a table's house rules, cross-linked and searchable.
docs_dir: content
theme: {name: material}
plugins: [rulebinder]
