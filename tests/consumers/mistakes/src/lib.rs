frogtable::include_table!(OWN, FIRST, T);
