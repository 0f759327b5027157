admin-not-imported = I cannot import that file: { $why }
admin-imported = { $omissions ->
        [0] It was imported whole. Its YAML is attached, to keep and edit. No field is private until you mark it so.
       *[other] It was imported, and its YAML is attached, to keep and edit. No field is private until you mark it so. Left out or changed: { $omissions }.
    }
