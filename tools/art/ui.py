def sprites(): return []
